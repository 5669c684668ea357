// The type checker fails here if the chip's side of the game API lacks something that it promises.
type Promised = typeof import("../games/api.js");
type Keeps<Implementation extends Promised> = Implementation;
export type Checked = Keeps<typeof import("./api.js")>;

// The type checker fails here if the chip's side of the game API lacks something that it promises.
type Keeps<Promised, Implementation extends Promised> = Implementation;
export type Api = Keeps<typeof import("../games/api.js"), typeof import("./api.js")>;
export type Shortcuts = Keeps<
  typeof import("../games/centipede/shortcuts.js") &
    typeof import("../games/snake/shortcuts.js") &
    typeof import("../games/tetris/shortcuts.js"),
  typeof import("./shortcuts.js")
>;

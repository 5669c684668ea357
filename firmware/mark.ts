/** What a timed build tells the trace unit, each on a port of its own. Values are microseconds. */
export const enum Mark {
  /** With how late it is. */
  StepBegins = 16,
  /** The step's picture has been sent, where that was put off for a press. */
  StepShows,
  /** With how long ago its edge was. */
  PressBegins,
  /** With the pace. */
  StepEnds,
  PressEnds,
  /** Drawing has been left to the first frame of an animation, which the next two mark. */
  FrameOrdered,
  FrameBegins,
  FrameEnds,
  /** What a press left to `unlessChord`. */
  ActionBegins,
  ActionEnds,
  /** A round or the game has ended, or is paused, so no step is due. */
  ClockStops,
}

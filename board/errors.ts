/** A fault that the user can mend. The CLI prints its message alone, so it names the fix. */
export class UserError extends Error {
  override name = "UserError";
}

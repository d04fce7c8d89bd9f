/** A fault that the user can mend. Its message is one line that names the cause and the mend. */
export class InputError extends Error {
  override name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

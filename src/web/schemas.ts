import { z } from 'zod';

/** What someone typed: on one line, without control characters, and not empty. */
export const typedText = (maxLength: number) =>
  z
    .string()
    .transform((text) => text.replace(/[\p{Cc}\s]+/gu, ' ').trim())
    .pipe(z.string().min(1, 'Type something first.').max(maxLength, `Keep it to ${maxLength} characters.`));

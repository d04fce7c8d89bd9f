import { z } from 'zod';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';

export const cellSchema = z
  .tuple([z.int(), z.int(), z.int()])
  .refine((cell) => CLASSIC_ZONE.contains(cell), 'That cell is outside the zone.');

/** What someone typed: on one line, without control characters, and not empty. */
export const typedText = (maxLength: number) =>
  z
    .string()
    .transform((text) => text.replace(/[\p{Cc}\s]+/gu, ' ').trim())
    .pipe(z.string().min(1, 'Type something first.').max(maxLength, `Keep it to ${maxLength} characters.`));

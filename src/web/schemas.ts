import { z } from 'zod';
import { COLORS, HEIGHT, RADIUS } from '../../agent/grid.js';
import { FACINGS } from '../../agent/turn.js';

const across = z.int().min(-RADIUS).max(RADIUS);
const up = z
  .int()
  .min(0)
  .max(HEIGHT - 1);
const color = z.string().trim().toLowerCase().pipe(z.enum(COLORS));

export const cellSchema = z.tuple([across, up, across]);
export const blockSchema = z.tuple([across, up, across, color]);
export const actionSchema = z.object({ op: z.enum(['place', 'remove']), at: cellSchema, color });
export const facingSchema = z.enum(FACINGS);

/** What someone typed, on one line and without control characters. */
export const typedText = z.string().transform((text) => text.replace(/[\p{Cc}\s]+/gu, ' ').trim());

/** The first fault, with the place where it is. */
export function firstFault({ issues: [issue] }: z.ZodError): string {
  return issue!.path.length > 0 ? `${z.core.toDotPath(issue!.path)}: ${issue!.message}` : issue!.message;
}

import fc from 'fast-check';
import { CELL_COUNT, CLASSIC_ZONE, COLORS } from '#agent/world/classic.js';
import { Grid } from '#agent/world/grid.js';

export const anyGrid = (maxLength = 40) =>
  fc
    .array(
      fc.tuple(
        fc.oneof(fc.nat(CELL_COUNT - 1), fc.nat(40), fc.integer({ min: 121, max: 150 })),
        fc.constantFrom(...COLORS),
      ),
      { maxLength, size: 'max' },
    )
    .map((entries) => new Grid(entries.map(([index, color]) => [...CLASSIC_ZONE.cellAt(index), color])));

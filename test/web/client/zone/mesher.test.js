import test from 'ava';
import { Zone } from '#agent/world/zone.js';
import { facesOf } from '#src/web/block-models.js';
import { meshBlocks } from '#src/web/client/zone/mesher.js';
import { modelFrom } from '#src/web/client/zone/models.js';
import { MATERIALS, Picture } from '#src/web/client/zone/picture.js';

/** How many faces are drawn for the blocks, in a picture of the largest zone. */
function faceCount(blocks) {
  const picture = new Picture({ zone: new Zone([65, 64, 65], 'dirt'), blocks });
  const texture = (material) => () => Uint8ClampedArray.of(90, 90, 90, material === 'glass' ? 0 : 255);
  const models = MATERIALS.map((material, code) =>
    code ? modelFrom(material, facesOf(material), texture(material)) : undefined,
  );
  const { plain } = meshBlocks(picture, picture.solids, { min: [-32, 0, -32], max: [32, 63, 32] }, models);
  return plain.positions.length / 12;
}

test('a solid box of 64,000 blocks costs only its outside', (t) => {
  const blocks = Array.from({ length: 40 ** 3 }, (_, n) => [
    (n % 40) - 20,
    Math.floor(n / 1600),
    (Math.floor(n / 40) % 40) - 20,
    'stone',
  ]);
  t.is(faceCount(blocks), 5 * 40 * 40);
});

test('glass hides glass, but neither glass nor a slab hides the stone behind it', (t) => {
  const pair = (left, right) =>
    faceCount([
      [0, 5, 0, left],
      [1, 5, 0, right],
    ]);
  t.deepEqual([pair('glass', 'glass'), pair('stone', 'glass'), pair('stone', 'oak_slab')], [10, 11, 11]);
});

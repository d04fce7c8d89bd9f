import test from 'ava';
import { blockTypes } from '#agent/world/block-list.js';
import { facesOf } from '#src/web/block-models.js';
import { serve } from './serve.js';

const along = (faces, axis) => faces.flatMap(({ corners }) => corners.filter((_, index) => index % 3 === axis));
const tops = (material) => facesOf(material).filter((face) => along([face], 1).every((y) => y === 1));

test('a block has the shape of its state', (t) => {
  t.is(Math.max(...along(facesOf('oak_slab'), 1)), 0.5);
  t.is(Math.min(...along(facesOf('oak_slab[type=top]'), 1)), 0.5);
  t.is(Math.max(...along(tops('oak_stairs[facing=north]'), 2)), 0.5);
  t.is(Math.min(...along(tops('oak_stairs[facing=east]'), 0)), 0.5);
});

test('every block has textured faces, also one that has no model or is newer than the textures', (t) => {
  const isDrawn = (faces) =>
    faces.length > 0 && faces.every((face) => Object.values(face).flat().every(Number.isFinite));
  t.deepEqual(
    [...blockTypes().keys()].filter((name) => !isDrawn(facesOf(name))),
    [],
  );
});

test('glass fills its cell, and a pane reaches its neighbours', (t) => {
  for (const glass of ['glass', 'red_stained_glass', 'glass_pane[east=true,west=true]'])
    t.deepEqual(
      [Math.min, Math.max].map((end) => end(...along(facesOf(glass), 0))),
      [0, 1],
      glass,
    );
});

test('the page can ask for faces, but not for too many', async (t) => {
  const { url } = await serve(t);
  const ask = (materials) =>
    fetch(`${url}blocks/faces`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(materials),
    });
  t.deepEqual(
    (await (await ask(['stone', 'water'])).json()).map(({ length }) => length),
    [6, 6],
  );
  t.is((await ask(Array(201).fill('stone'))).status, 400);
});

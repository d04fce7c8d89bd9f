// An agent with a tiny language of its own, so that world tests do not depend on the models.
// Run as a program, it speaks the decide format, for `--agent`.
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { writtenDecision } from '#agent/dialog/formats.js';
import { parseTurn } from '#agent/dialog/parse-turn.js';
import { gridOf } from '#agent/dialog/turn.js';
import { COLORS } from '#agent/world/classic.js';

const COLOR = new RegExp(`\\b(${COLORS.join('|')})\\b`);

/** The architect's lines since the last build or reply. */
function pendingLines(dialog) {
  const isSettled = (line) =>
    line.actions || line.change || (line.role === 'builder' && !/\?|yes or no/.test(line.text));
  return dialog.slice(dialog.findLastIndex(isSettled) + 1).filter(({ role }) => role === 'architect');
}

/**
 * "box x,y,z x,y,z COLOUR" fills a box, with "air" for a colour to empty it. "box x,y,z COLOUR" is one cell.
 * "Here" is the cell that the line points at, and "of BLOCK" in place of a colour is any block.
 * "make that N" gives the last box that height. A box with no colour gets a question. "echo TEXT" is said back.
 */
export function decide(turn) {
  const grid = gridOf(turn);
  const lines = pendingLines(turn.dialog);
  const base = { actions: [], question: null, aspect: null, confidence: 0.9, unclear: 0.1, ms: 0 };
  const last = lines.at(-1);
  if (last.proposal) return { ...base, decision: 'build', actions: last.proposal };
  if (last.text.startsWith('echo '))
    return { ...base, decision: 'reply', reply: JSON.parse(`"${last.text.slice(5)}"`) };

  const boxes = [];
  for (const text of lines.flatMap((line) => line.text.replaceAll(/\bhere\b/g, `${line.at}`).split(';'))) {
    const corners = [...text.matchAll(/-?\d+,-?\d+,-?\d+/g)].map(([cell]) => cell.split(',').map(Number));
    const height = /^make that (\d)/.exec(text)?.[1];
    if (corners.length > 0) boxes.push({ from: corners[0], to: [...corners.at(-1)] });
    const box = boxes.at(-1);
    if (box && height) box.to[1] = box.from[1] + Number(height) - 1;
    if (box) box.color ??= / of (\S+)/.exec(text)?.[1] ?? /\bair\b/.exec(text)?.[0] ?? COLOR.exec(text)?.[0];
  }
  if (boxes.length === 0 || last.text === 'hello') return { ...base, decision: 'reply', reply: 'Hello.' };

  const planWith = (guess) => {
    const after = grid.clone();
    for (const { from, to, color = guess } of boxes)
      for (let x = from[0]; x <= to[0]; x++)
        for (let y = from[1]; y <= to[1]; y++)
          for (let z = from[2]; z <= to[2]; z++) after.set([x, y, z], color === 'air' ? undefined : color);
    return grid.changeTo(after);
  };
  if (boxes.every(({ color }) => color)) return { ...base, decision: 'build', actions: planWith() };
  const plans = ['red', 'green'].map((color) => ({ actions: planWith(color), probability: 0.4 }));
  const question = 'Which colour?';
  return { ...base, decision: 'ask', actions: plans[0].actions, question, aspect: 'color', unclear: 0.9, plans };
}

/** `turns` and `options` hold all that it was given. */
export function scriptedAgent() {
  const turns = [];
  const options = [];
  return {
    turns,
    options,
    worlds: ['classic', 'open'],
    async decide(turn, given) {
      turns.push(structuredClone(turn));
      options.push(given);
      return decide(turn);
    },
    async close() {},
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  for await (const line of createInterface({ input: process.stdin })) {
    const turn = parseTurn(JSON.parse(line));
    console.log(JSON.stringify(writtenDecision(decide(turn), turn)));
  }

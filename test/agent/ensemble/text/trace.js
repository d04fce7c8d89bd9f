// For the Python tests: prints the alphabet or, given a model folder, what its first member makes of a plan.
// It goes a token at a time, beside a stray hypothesis, as the beam does.
import { ModelFolder } from '#agent/ensemble/model-folder.js';
import { openTextFamily } from '#agent/ensemble/text/family.js';
import { ALPHABET, tokensOf } from '#agent/ensemble/text/language.js';
import { BLUE_BLOCK, RED_ON_BLUE, turnOf } from '../../../turns.js';

async function traceOf(folder) {
  const family = await openTextFamily(new ModelFolder(folder), 'cpu');
  const decoder = await family.encode(turnOf(BLUE_BLOCK, 'Put 3 red blocks on top, café-style!'), [0]);
  const trace = {
    text: decoder.words,
    ids: family.tokenize(decoder.words),
    tokens: tokensOf(RED_ON_BLUE),
    chances: [],
  };
  let state = decoder.start;
  for (const token of trace.tokens) {
    const stray = state === decoder.start ? [] : [decoder.advance(decoder.start, ALPHABET.indexOf('pick'))];
    trace.chances.push([...(await decoder.next([...stray, state])).at(-1)[0]]);
    state = decoder.advance(state, token);
  }
  return trace;
}

console.log(JSON.stringify(process.argv[2] ? await traceOf(process.argv[2]) : ALPHABET));

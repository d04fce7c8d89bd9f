// One small game, model-written, in both of MDC's forms.
export const GAME = 'B1-A2-C3-1000';
export const TRANSCRIPT = `${GAME}
<Builder> Mission has started.
<Architect> start with a block
<Builder> what colour?
<Architect> red
<Architect> in the middle
[Builder puts down a red block at X:1 Y:1 Z:0]
[Builder picks up a red block at X:1 Y:1 Z:0]
[Builder puts down a red block at X:0 Y:1 Z:0]
<Architect> put a blue block on top of it
[Builder puts down a blue block at X:0 Y:2 Z:0]
[Builder puts down a blue block at X:7 Y:1 Z:0]
`;

/** A state after each line of the transcript. */
export function observations(yaw = 0) {
  let [chat, blocks] = [[], []];
  const states = TRANSCRIPT.trim()
    .split('\n')
    .slice(1)
    .map((line) => {
      const [, verb, color, ...at] = /(puts|picks) \w+ a (\w+) block at X:(\S+) Y:(\S+) Z:(\S+)\]/.exec(line) ?? [];
      const [X, Y, Z] = at.map(Number);
      if (!verb) chat = [...chat, line];
      else
        blocks =
          verb === 'puts'
            ? [...blocks, { Type: `cwc_minecraft_${color}_rn`, AbsoluteCoordinates: { X, Y, Z } }]
            : blocks.slice(0, -1);
      return { ChatHistory: chat, BlocksInGrid: blocks, BuilderPosition: { Yaw: yaw } };
    });
  return JSON.stringify({ WorldStates: states });
}

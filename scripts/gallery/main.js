// Draws the pictures of docs/things.md: each kind of thing small and large, and each kind of house.
import { catalogue } from '#agent/things/catalogue.js';
import { PRESETS } from '#agent/things/presets.js';
import { MAX_ZONE_SIZE } from '#agent/world/zone.js';
import { writeSheet } from './sheet.js';

const SITE = { room: MAX_ZONE_SIZE, hasGround: true, seed: 1 };
const GROUPS = {
  buildings:
    /^(house|tower|watchtower|castle|temple|tent|igloo|gazebo|gate|rampart|arch|portal|cage|pagoda|cellar|gallery)$/,
  nature:
    /^(tree|forest|bush|mushroom|flower|garden|farm|pool|pond|moat|canal|well|fountain|maze|hill|plaza|graveyard|campsite|playground)$/,
  others: /./,
};

function picture(word, scale) {
  const design = catalogue.design(word, { scale, ...(word === 'text' && { text: 'HI 5' }) }, SITE);
  const blocks = catalogue.blocksOf({ ...design, id: 1, corner: [0, 0, 0], facing: 'south' });
  return { caption: [scale, word].filter(Boolean).join(' '), blocks };
}

const presets = [...PRESETS].filter(([, { kind }]) => kind !== 'fitting');
const firstOfKind = presets.filter(([, { kind }], index) => presets[index - 1]?.[1].kind !== kind);
const groupOf = (kind) => Object.keys(GROUPS).find((group) => GROUPS[group].test(kind));
const write = (name, pictures) => writeSheet(`docs/images/things-${name}.jpg`, pictures, { side: 220 });

write(
  'houses',
  presets.filter(([, { kind }]) => kind === 'house').map(([word]) => picture(word)),
);
for (const group of Object.keys(GROUPS))
  write(
    group,
    firstOfKind
      .filter(([, { kind }]) => groupOf(kind) === group)
      .flatMap(([word]) => [picture(word, 'small'), picture(word, 'large')]),
  );

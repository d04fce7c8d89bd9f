// A design in words, for offers and replies.
import { listed, pluralOf } from '../world/describe.js';
import { materialInWords } from '../world/material.js';
import { drawingOf } from './drawing.js';
import { familyOf, materialAsAdjective } from './families.js';
import type { Kind } from './kind.js';
import { kindNamed } from './kinds/index.js';
import { presetOf } from './presets.js';
import type { Design } from './thing.js';
import { withArticle } from './words.js';

function sizeInWords(kind: Kind, { body: [width, height, depth], kind: name }: Design): string {
  if (Math.max(width, depth) === 1 && (height === 1 || name === 'seat')) return '';
  if (name === 'gallery') return `${depth}-long`;
  if (name === 'model' && width > height) return `${width}-long`;
  if (/tree|tower|pagoda|balloon|model|stairs|statue|snowman|lamppost|flower|mushroom|text/.test(name))
    return `${height}-high`;
  if (
    kind.setting === 'span' ||
    (name === 'rampart' && depth < 7) ||
    (depth === 1 && (kind.setting === 'ring' || height === 1))
  )
    return `${width}-long`;
  return `${width} by ${kind.isUpright ? height : depth}`;
}

/** Those whose material goes without saying, unless another was chosen. */
const PLAIN =
  /^(pond|canal|moat|farm|garden|flower|bush|hill|maze|snowman|statue|igloo|mushroom|flag|chessboard|cage|graveyard|campsite|balloon)$/;

function materialOf(kind: Kind, { kind: name, word, materials, features }: Design): string {
  const main = materials.main ?? kind.main;
  const isUsual = main === (presetOf(word).materials?.main ?? kind.main);
  if (
    (PLAIN.test(name) && main === kind.main) ||
    (name === 'model' && isUsual) ||
    name === 'portal' ||
    /rainbow|palm|willow/.test(`${features.look}`)
  )
    return '';
  const adjective = (/tree|forest/.test(name) && familyOf(main).wood?.replace('_', ' ')) || materialAsAdjective(main);
  if (name === 'flower') return adjective.replace(' wool', '');
  return word.includes(adjective) || /^(hedge|christmas tree|railway)$/.test(word) ? '' : adjective;
}

const COUNTED = /^(windows|door|chimney|porch|balcony|awning|steeple|towers|keep|gate|trees)$/;

/** The counts that differ from the thing's usual ones. Where fewer fit than were asked for, it gives those. */
function countsOf(kind: Kind, design: Design): string[] {
  const usual = { ...kind.counts, ...presetOf(design.word).features };
  return Object.entries(design.features)
    .filter(([feature, wish]) => COUNTED.test(feature) && Number(wish) >= 0 && wish !== usual[feature])
    .map(([feature, wish]) => {
      const [count, noun] = [drawingOf(design).counts[feature] ?? Number(wish), feature.replace(/s$/, '')];
      return count === 1 ? withArticle(noun) : count ? `${count} ${pluralOf(noun)}` : `no ${feature}`;
    });
}

function detailsOf(kind: Kind, { kind: name, word, materials, features }: Design): string[] {
  const details: string[] = [];
  if (Number(features.floors) > 1) details.push(`${features.floors} floors`);
  if (name === 'house' || (materials.roof && kind.parts.includes('roof'))) {
    const isFlat = features.roof === 'flat' || features.roof === 'battlements';
    const roof = materials.roof ?? (isFlat ? undefined : familyOf(materials.main ?? kind.main).roof);
    const words = [isFlat && 'flat', roof && materialAsAdjective(roof), 'roof'].filter(Boolean).join(' ');
    details.push(features.roof === 'none' ? 'no roof' : withArticle(words));
  }
  if (name === 'portal' && materials.main !== kind.main)
    details.push(`a ${materialAsAdjective(materials.main!)} surround`);
  if (materials.stripes && name === 'tower') details.push(`${materialAsAdjective(materials.stripes)} stripes`);
  const held = `${features.holds ?? ''}`.split(' ').filter(Boolean);
  details.push(...new Set(held.map((block) => (block === 'hay_block' ? 'hay' : withArticle(materialInWords(block))))));
  if (materials.crops && !word.includes(materials.crops.slice(0, 5))) details.push(materialInWords(materials.crops));
  return details;
}

const NATION = /^(?!rainbow)\w(?=\w+ flag$)/;

export function describe(design: Design): string {
  const kind = kindNamed(design.kind);
  const [size, material] = [sizeInWords(kind, design), materialOf(kind, design)];
  if (design.kind === 'text') return `"${design.text ?? ''}" in ${size} letters of ${material}`;
  const noun = design.word.replace(NATION, (letter) => letter.toUpperCase());
  const details = [...detailsOf(kind, design), ...countsOf(kind, design)];
  const phrase = withArticle([size, material, noun].filter(Boolean).join(' '));
  return details.length ? `${phrase} with ${listed(details)}` : phrase;
}

import { describe } from './describe.js';
import { design, featuresOf, redesign } from './design.js';
import { blocksOf, changed } from './drawing.js';
import { fit } from './fittings/fit.js';
import { kindNamed } from './kinds/index.js';
import { partsOf } from './parts.js';
import { presetOf } from './presets.js';
import { isSmaller } from './sizing.js';
import type { About, Catalogue } from './thing.js';
import { FEATURE_WORDS, STYLE_WORDS, THING_WORDS } from './words.js';

/** A thing is large from this many cells in its body: a house is, and a hut or a tree is not. */
const LARGE = 300;

function about(word: string): About {
  const preset = presetOf(word);
  if (preset.kind === 'fitting') {
    const feature = FEATURE_WORDS.get(word)!;
    return { kind: word, setting: 'fitting', isLarge: false, isDug: false, isDeep: false, rim: 0, features: [feature] };
  }
  const kind = kindNamed(preset.kind);
  const [width, height, depth] = preset.size ?? kind.size;
  const features = featuresOf(kind);
  return {
    kind: preset.kind,
    setting: kind.setting ?? 'free',
    isLarge: width * height * depth >= LARGE && !/tree|flower|mushroom/.test(preset.kind) && kind.setting !== 'ring',
    isDug: kind.isDug ?? false,
    isDeep: kind.isDeep ?? false,
    rim: kind.rim ?? 0,
    features: kind.styles?.roof?.includes('battlements') ? [...features, 'battlements'] : features,
  };
}

export const catalogue: Catalogue = {
  thingWords: THING_WORDS,
  featureWords: FEATURE_WORDS,
  styleWords: STYLE_WORDS,
  about,
  design,
  redesign,
  isSmaller,
  changed,
  blocksOf,
  fit,
  partsOf,
  describe,
};

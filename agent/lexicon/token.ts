/** A word of a chat line, or a span of words that mentions one thing. It may be several kinds of mention at once. */
export interface Token {
  /**
   * The folded word that members read; for a span of several words, its head ("concrete", "bricks", "house"). A number
   * is its digits, without a sign, but "one", "twice" and the ordinals stay words. Quoted text is `"`.
   */
  word: string;
  /** The span as typed. */
  typed: string;
  number?: number;
  isOrdinal?: boolean;
  /** A block id; for a bare colour, the colour's name ("red", "light_blue") with `isColor`. */
  material?: string;
  isColor?: boolean;
  /** Set when the words name many blocks ("wood", "wool", "stairs"), of which `material` is the customary one. */
  family?: string;
  /** These three are values of the catalogue's word maps. */
  thing?: string;
  feature?: string;
  style?: string;
  /** The name of a saved build. */
  saved?: string;
  /** Quoted text, with its case. */
  text?: string;
  isPlural?: boolean;
  isUnknown?: boolean;
}

/** What a token says of a material. */
export type MaterialMention = Pick<Token, 'material' | 'isColor' | 'family'>;

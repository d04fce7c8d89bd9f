import type { Material } from '../../../../agent/world/material.js';

/** The colours of the classic world. */
export const PAINT: Record<Material, string> = {
  red: '#d03a30',
  orange: '#f2801e',
  yellow: '#f7d038',
  green: '#5fa82c',
  blue: '#3b5bd0',
  purple: '#9141c4',
};

export const INK = '#151a22';
export const SKY = '#cfe3f5';
/** For the zone's edge, and the letters of plans. */
export const GOLD = '#ffc94d';

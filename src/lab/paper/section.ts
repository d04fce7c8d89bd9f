import { table } from '../../terminal.js';
import { pairedTest } from '../evaluation/resampling.js';

export const NOT_RUN = 'not run';
const SIGNIFICANT = 0.05;

/** The figure, then the published value, our reproduction, the shipped default, and what differs from the paper. */
export type Row = [figure: string, published: string, reproduction: string, shipped: string, differs: string];

/** A claim of a paper's, and what our reproduction makes of it. */
export interface Finding {
  claim: string;
  /** Absent when the systems that would show it were not run. */
  test?: { holds: boolean; p?: number };
}

export interface Section {
  title: string;
  method: string;
  rows: Row[];
  findings: Finding[];
  /** SVG, by file name. */
  plots?: Record<string, string>;
}

/** Whether `a` scores above `b` on the same items. Undefined unless both were run on them. */
export function leads<Item>(
  a: Item[] | undefined,
  b: Item[] | undefined,
  metric: (items: readonly Item[]) => number,
): Finding['test'] {
  return a?.length && a.length === b?.length
    ? { holds: metric(a) > metric(b), p: pairedTest(a, b, metric) }
    : undefined;
}

export const pOf = (p: number): string => `p ${p < 0.001 ? '< 0.001' : `= ${p.toFixed(3)}`}`;

export function verdictOf({ test }: Finding): string {
  if (!test) return NOT_RUN;
  const { holds, p } = test;
  if (p === undefined) return holds ? 'reproduced' : '**not reproduced**';
  if (holds && p < SIGNIFICANT) return `reproduced (${pOf(p)})`;
  return `**not reproduced** (${holds ? 'that way, but within chance' : 'level, or the other way'}; ${pOf(p)})`;
}

export const markdownOf = ({ title, method, rows, findings, plots = {} }: Section): string =>
  [
    `## ${title}`,
    method,
    table([['Figure', 'Published', 'Reproduction', 'Shipped', 'Differs in'], ...rows]),
    findings.map((finding) => `- ${finding.claim}: ${verdictOf(finding)}.`).join('\n'),
    Object.keys(plots)
      .map((name) => `![${name.replace('.svg', '').replaceAll('-', ' ')}](${name})`)
      .join(' '),
  ]
    .filter(Boolean)
    .join('\n\n');

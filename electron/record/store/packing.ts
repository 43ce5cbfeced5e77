// An analysis as the record holds it: JSON, deflated, with a checksum.
import { deflateSync, inflateSync } from 'node:zlib';
import * as v from 'valibot';
import type { Analysis } from '../../../shared/analysis.ts';
import { GRADES } from '../../../shared/grades.ts';

/** Further decimals are far within the sampling error, and would be most of the bytes. */
const DECIMALS = 4;

/** Far more than any game's, so that a bad row cannot fill the memory. */
const MAX_BYTES = 20_000_000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const choiceSchema = v.object({ move: v.string() });

const outlineSchema = v.object({
  version: count,
  accuracy: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  judgements: v.array(
    v.object({
      position: count,
      moves: v.array(v.string()),
      grade: v.picklist(GRADES),
      played: choiceSchema,
      advice: v.object({ choices: v.array(choiceSchema), reason: v.object({ code: v.string() }) }),
    }),
  ),
});

function rounded(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toFixed(DECIMALS)) : value;
}

/** Throws if it could not be read back. */
export function pack(analysis: Analysis): Buffer {
  v.assert(outlineSchema, analysis);
  return deflateSync(JSON.stringify(analysis, rounded));
}

/** Null if there is none, or it is unreadable. */
export function unpack(packed: unknown): Analysis | null {
  if (!(packed instanceof Buffer)) return null;
  try {
    const json = inflateSync(packed, { maxOutputLength: MAX_BYTES }).toString();
    const analysis: unknown = JSON.parse(json);
    return v.is(outlineSchema, analysis) ? (analysis as Analysis) : null;
  } catch {
    return null;
  }
}

import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { describe, expect, test } from 'vitest';
import { markdownCopy } from '../../../src/core/outline/markdown-copy.js';
import { childPath } from '../../../src/core/json/field-path.js';
import { isRowId } from '../../../src/core/report/ids.js';
import { isNullLiteral, isObject } from '../../../src/core/json/json-value.js';
import { loadReport, type Report } from '../../../src/core/report/load.js';
import { rowsOf } from '../../../src/core/report/rows.js';
import { example, EXAMPLES, pageOf, reportWith } from './render-document.js';

const ARTEFACT = /undefined|null|NaN|\[object Object\]/g;

function* scalarsOf(value: unknown, path = ''): Iterable<[string, string]> {
  if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* scalarsOf(item, childPath(path, index));
  else if (isObject(value))
    for (const [key, item] of Object.entries(value)) yield* scalarsOf(item, childPath(path, key));
  else if (value !== null && !isNullLiteral(String(value))) yield [path, String(value)];
}

function expectRowsAndLinks(page, report: Report) {
  const ids = [...page.querySelectorAll('[id]')].map((element) => element.id);
  expect(ids).toEqual([...new Set(ids)]);
  expect(ids.filter(isRowId).sort()).toEqual([...rowsOf(report.record).byId.keys()].sort());
  const targets = [...page.querySelectorAll('a[href^="#"]')].map((link) =>
    link.getAttribute('href').slice(1),
  );
  expect(targets.filter((target) => !ids.includes(target))).toEqual([]);
}

describe.each(EXAMPLES)('%s', (name) => {
  const report = example(name);
  const scalars = [...scalarsOf(report.record)];

  test('the page shows every value, and no artefact of its own', () => {
    const page = pageOf(report);
    // A token or a time that is put in other words has its exact value as a tooltip.
    const tooltips = [...page.querySelectorAll('[title]')].map(({ title }) => title);
    // That a question is open is shown by its card, whose badge follows the draft.
    const states = page.querySelector('.question:not(.settled)') ? ['open'] : [];
    const shown = [page.textContent, ...tooltips, ...states].join(' ');
    // Markup is not shown, so a field that has some is looked for word by word.
    const piecesOf = (text: string) =>
      /[`*\n[]/.test(text)
        ? (text.replace(/^\s*\d+[.)] |\]\(\S+\)/gm, ' ').match(/[\p{L}\d]+/gu) ?? [])
        : [text];
    expect(scalars.filter(([, text]) => !piecesOf(text).every((piece) => shown.includes(piece)))).toEqual([]);
    const written = scalars.flatMap(([, text]) => text.match(ARTEFACT) ?? []);
    expect((shown.match(ARTEFACT) ?? []).length).toBeLessThanOrEqual(written.length);
    const fields = [...page.querySelectorAll('[data-field]')].map((field) =>
      field.getAttribute('data-field'),
    );
    expect(fields).toEqual([...new Set(fields)]);
    expectRowsAndLinks(page, report);
  });

  test('the Markdown copy holds every line of every value', () => {
    const copy = markdownCopy(report);
    const isThere = (line: string) =>
      copy.includes(line.trim()) || copy.includes(line.trim().replaceAll('|', '\\|'));
    expect(scalars.filter(([, text]) => !text.split('\n').every(isThere))).toEqual([]);
  });
});

describe('generated reports', () => {
  const KNOWN_KEYS =
    `id title name stage stages stageMap steps dependsOn status positions worker stance summary evidence primary
    consensus differences tradeoffMatrix criterion assessments option coverageSummary coveragePercent tradeoffs pros routing
    rationale optionCandidates workers totalTokens evidenceRefs resolution verdictCard tokenUsage crossVerification command`.split(
      /\s+/,
    );
  const key = fc.oneof(
    fc.constantFrom(...KNOWN_KEYS),
    fc.constantFrom('__proto__', 'constructor', '', ' ', 'a.b', 'a|b', '<b>', '한글 키', '3', 'retryBudget'),
  );
  const leaf = fc.constantFrom('word', 'sentence', 'lines', 'number', 'id', null, 'None', '', false, true);
  const { value } = fc.letrec((tie) => ({
    object: fc
      .array(fc.tuple(key, tie('value')), { maxLength: 4 })
      .map((entries) => Object.fromEntries(entries)),
    value: fc.oneof(
      { maxDepth: 4, depthSize: 'medium' },
      leaf,
      tie('object'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.array(tie('object'), { maxLength: 3 }),
    ),
  }));

  /** Puts a value that occurs nowhere else in place of each placeholder. */
  function withMarkers(shape: unknown, markers: string[]): unknown {
    return JSON.parse(JSON.stringify(shape), (_, item) => {
      const mark = String(770_000 + markers.length);
      const made = {
        word: `w${mark}`,
        sentence: `A sentence that goes on for long enough to need a wide column ${mark}.`,
        lines: `One\n\n- ${mark}`,
        number: Number(mark),
        id: `X-${mark}`,
      };
      if (typeof item !== 'string' || !Object.hasOwn(made, item)) return item;
      markers.push(mark);
      return made[item];
    });
  }

  function objectsOf(value: unknown): object[] {
    const inner = typeof value === 'object' && value !== null ? Object.values(value).flatMap(objectsOf) : [];
    return isObject(value) ? [value, ...inner] : inner;
  }

  /** The first entries of each list are enough to keep every design in play. */
  const BASES = EXAMPLES.map((name) =>
    JSON.stringify(example(name).record, (_, item) => (Array.isArray(item) ? item.slice(0, 2) : item)),
  );

  function expectComplete(report: Report, markers: string[]) {
    const page = pageOf(report);
    expectRowsAndLinks(page, report);
    const copy = toString(fromMarkdown(markdownCopy(report)));
    for (const [where, text] of [
      ['page', page.textContent],
      ['copy', copy],
    ]) {
      expect(
        markers.filter((marker) => !text.includes(marker)),
        where,
      ).toEqual([]);
      expect(text).not.toMatch(/undefined|NaN|\[object Object\]/);
    }
  }

  test('any field, of any shape, at any place in an example is shown', () => {
    const change = fc.tuple(fc.nat(), fc.nat(), fc.option(key, { freq: 2 }), value);
    fc.assert(
      fc.property(
        fc.nat(BASES.length - 1),
        fc.array(change, { minLength: 1, maxLength: 8 }),
        (base, changes) => {
          const record = JSON.parse(BASES[base].replace(/undefined|NaN/g, 'unset'));
          const objects = objectsOf(record);
          const markers: string[] = [];
          for (const [place, field, newKey, shape] of changes) {
            const object = objects[place % objects.length];
            const name = newKey ?? Object.keys(object)[field % Object.keys(object).length];
            Object.defineProperty(object, name, {
              value: withMarkers(shape, markers),
              enumerable: true,
              configurable: true,
            });
          }
          const json = JSON.stringify(record);
          const loaded = loadReport(new TextEncoder().encode(json), 'report.data.json');
          fc.pre(loaded.ok);
          expectComplete(
            loaded.value,
            markers.filter((marker) => json.includes(marker)),
          );
        },
      ),
      { numRuns: 60 },
    );
  });

  test('a report of nothing but odd fields is shown, each value once', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(key, value), { maxLength: 5 }), (entries) => {
        const markers: string[] = [];
        const report = reportWith(withMarkers(Object.fromEntries(entries), markers) as object);
        expectComplete(report, markers);
        const page = pageOf(report);
        for (const repeat of page.querySelectorAll('figure, .cited-by')) repeat.remove();
        expect(page.textContent.match(/77\d{4}/g)?.sort() ?? []).toEqual(markers);
      }),
      { numRuns: 200 },
    );
  });
});

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readNotes } from '../src/core/notes/format.js';
import { parseSidecar } from '../src/core/sidecar/parse.js';
import { examplePath } from '../test/support/reports.js';
import { expectAt, select } from './support/reading.js';
import { answerBox, downloadFrom, expect, placeReport, test, WAYS } from './support/viewer.js';

const REPORT = examplePath('error-analysis-002');
const TRANSLATION = REPORT.replace('.data.json', '.i18n.ko.json');
const record = JSON.parse(readFileSync(REPORT, 'utf8'));

const openTranslated = (open, way) =>
  open(way, placeReport(REPORT, { [basename(TRANSLATION)]: readFileSync(TRANSLATION) }), {
    also: [TRANSLATION],
  });

/** Every text and name that the language switch leaves showing, folded or not, with the language that it claims. */
const phrasesOf = (page) =>
  page.evaluate(() => {
    const other = document.documentElement.dataset.show === 'source' ? '.in-reading' : '.in-source';
    return [...document.body.querySelectorAll('*')]
      .filter((element) => !element.closest(`${other}, noscript, script`))
      .flatMap((element) =>
        [
          ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
          ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
        ]
          .filter(Boolean)
          .map((text) => ({
            text,
            lang: element.closest('[lang]').lang,
            isCode: Boolean(element.closest('code, pre')),
          })),
      );
  });

const HANGUL = /[가-힣]/;

for (const way of WAYS) {
  test(`${way}: the switch changes every word, and neither the place nor the export`, async ({
    page,
    open,
  }) => {
    await page.clock.setFixedTime('2026-05-17T10:00:00Z');
    await openTranslated(open, way);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
    await expect(page).toHaveTitle(HANGUL);
    const inKorean = (await phrasesOf(page)).filter(({ isCode }) => !isCode);
    expect(inKorean.filter(({ text, lang }) => HANGUL.test(text) && lang !== 'ko')).toEqual([]);
    const readsAsEnglish = ({ text }) => !HANGUL.test(text) && /^[A-Z][a-z]+$|[a-z]{2} [a-z]{2}/.test(text);
    expect(inKorean.filter((phrase) => phrase.lang === 'ko' && readsAsEnglish(phrase))).toEqual([]);

    await page.locator('#C-004').getByRole('radio').first().check();
    const korean = await downloadFrom(page, page.getByRole('button', { name: '응답 내보내기' }));
    expect(korean.text).not.toMatch(HANGUL);

    await page.locator('#contents a[href="#evidence"]').click();
    await expectAt(page.locator('#evidence'), 68);
    await page.getByRole('button', { name: '원문 보기' }).click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expectAt(page.locator('#evidence'), 68);
    await expect(page).toHaveTitle(`${record.header.title} · ${record.header.taskKey}`);
    await expect
      .poll(async () =>
        (await phrasesOf(page)).filter(({ text, lang }) => HANGUL.test(text) || lang !== 'en'),
      )
      .toEqual([]);
    expect(await downloadFrom(page)).toEqual(korean);

    await page.getByRole('button', { name: 'Show translation' }).click();
    await expect(page.locator('.code-block:visible > button').first()).toHaveAccessibleName('복사');
  });
}

test('a note on a translation quotes the source, and is marked in both languages', async ({ page, open }) => {
  await openTranslated(open, 'rendered');
  const field = page.locator('#S-001 [data-field]').last();
  const source = await field.locator('.in-source').textContent();
  const [word] = (await field.locator('.in-reading').textContent()).match(/[가-힣]{2,}/);
  await select(field, word);
  await page.getByRole('button', { name: '메모 추가' }).click();
  await page.keyboard.insertText('다시 확인');
  await page.getByRole('button', { name: '완료' }).click();
  await expect(field.locator('mark:visible')).toHaveText(word);

  await page.getByRole('button', { name: '원문 보기' }).click();
  await expect(field.locator('mark:visible')).toHaveText(source);
  await page.locator('#decision').getByRole('radio', { name: 'Request revision' }).check();
  const { notes } = readNotes(parseSidecar((await downloadFrom(page)).text).sidecar.analysisReview.reason);
  expect(notes).toMatchObject([{ rows: ['S-001'], quote: source, text: '다시 확인' }]);
});

test('a report in Korean has Korean labels and no switch; a third language gets English ones', async ({
  page,
  open,
}) => {
  await open('spa', examplePath('implementation-planning-005'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(page.getByRole('heading', { name: '확인이 필요한 항목' })).toHaveCSS('word-break', 'keep-all');
  await expect(page.getByRole('button', { name: '원문 보기' })).toHaveCount(0);

  const german = placeReport({ ...record, meta: { reportLanguage: 'de', sourceLanguage: 'de' } });
  await page.locator('input[type=file]').setInputFiles(german);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(answerBox(page, 'C-004')).toBeVisible();
  const ownWords = [
    page.locator('.bar'),
    page.locator('#needs-you .tag').first(),
    page.locator('#C-004').getByText('Your answer', { exact: true }),
    page.locator('#decision').getByText('Request revision', { exact: true }),
    page.locator('#export button').first(),
  ];
  for (const words of ownWords) await expect(words.and(page.locator(':lang(en)'))).toBeVisible();
  for (const text of [page.locator('#C-004 .choice-head [data-field]').first(), answerBox(page, 'C-004')])
    await expect(text.and(page.locator(':lang(de)'))).toBeVisible();
});

// People have drafts in this form. If this fails, write a migration: the fixture must not be changed.
import { readFileSync } from 'node:fs';
import { CASES } from '../test/support/reports.js';
import { blocksIn, card, exportedBlocks, heldIn, respondTo } from './support/answering.js';
import { expect, test } from './support/viewer.js';

const STORED = JSON.parse(readFileSync(`${import.meta.dirname}/fixtures/draft-version-1.json`, 'utf8'));

const ANSWERS = {
  analysis: {
    analysisReview: {
      status: 'rejected',
      affectedIds: ['EA-002', 'EA-001'],
      reason:
        'Note 1 (comment) on EA-001 at errorAnalysis.causeCandidates[0].statement:\n> retry\n\nWhich one?',
      additionalEvidence: 'The queue log.',
      requestedScopeChange: 'Add refunds.',
    },
  },
  directions: {
    directionSelection: {
      optionId: 'IO-002',
      confirmed: true,
      selectionNote: 'Smallest change.',
      constraints: 'No new service.',
    },
  },
  plan: {
    answers: [
      { id: 'C-001', value: 'Once', disposition: 'accept-risk', rationale: 'The log shows one.' },
      { id: 'C-002', option: 1 },
      { id: 'C-006', value: 'Use a transaction.' },
    ],
    planDecision: { status: 'revision-requested', reason: 'Split stage 2.' },
  },
};

const STORES = {
  localStorage: (stored) => {
    for (const [key, entry] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(entry));
  },
  indexedDB: (stored) =>
    new Promise((resolve) => {
      const request = indexedDB.open('final-report-drafts', 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('entries');
        for (const [key, entry] of Object.entries(stored)) store.put(entry, key);
      };
      request.onsuccess = () => resolve(request.result.close());
    }),
};

for (const [name, write] of Object.entries(STORES)) {
  test(`a version 1 draft in ${name} opens whole`, async ({ page, spaUrl, open }) => {
    await page.goto(spaUrl);
    await page.evaluate(write, STORED);
    for (const [report, answers] of Object.entries(ANSWERS)) {
      const path = `${CASES}/${report}.data.json`;
      await open('spa', path);
      await expect(page.getByText('Draft saved')).toBeVisible();
      expect(await exportedBlocks(page)).toBe(blocksIn(respondTo(path, answers)));
    }
    await card(page, 'C-003').scrollIntoViewIfNeeded();
    await expect(heldIn(card(page, 'C-003'))).toContainText('Given on an earlier version');
  });
}

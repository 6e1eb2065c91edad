import { useEffect, useState, type ReactElement } from 'react';
import { readDraftedName } from './drafted-name.js';
import { labelLanguage, type Label } from '../../core/labels/label.js';
import { draftedLabel, landingLabels } from '../../core/labels/landing.js';
import { fileLabels } from '../../core/labels/page.js';
import { addressOf } from './fetch-report.js';

export type LandingState = { kind: 'empty' } | { kind: 'opening' } | { kind: 'failed'; faults: string[] };

interface Example {
  file: string;
  previous?: string;
  title: string;
  description: string;
}

const language = labelLanguage(navigator.language);
const t = (label: Label): string => label[language];

function Examples(): ReactElement | undefined {
  const [examples, setExamples] = useState<Example[]>();
  useEffect(() => {
    // A host that serves the app without its examples simply offers none.
    fetch('examples/index.json')
      .then((response) => response.json())
      .then(setExamples, () => undefined);
  }, []);

  return (
    examples && (
      <section>
        <h2>{t(landingLabels.examples)}</h2>
        <ul className="examples" lang="en">
          {examples.map(({ file, previous, title, description }) => (
            <li key={file}>
              <a href={addressOf(`examples/${file}`, previous && `examples/${previous}`)}>
                <b>{title}</b>
                <span>{description}</span>
              </a>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}

export function Landing({
  state,
  openFiles,
}: {
  state: LandingState;
  openFiles: (files: File[]) => void;
}): ReactElement {
  const drafted = readDraftedName();

  function openPicked(input: HTMLInputElement): void {
    openFiles([...(input.files ?? [])]);
    input.value = '';
  }

  return (
    <main className="landing" lang={language}>
      <h1>final-report-viewer</h1>
      <p>{t(landingLabels.purpose)}</p>
      {state.kind === 'failed' && (
        <div className="callout bad" role="alert">
          <b>{t(fileLabels.notOpened)}</b>
          <ul lang="en">
            {state.faults.map((fault, index) => (
              <li key={index}>{fault}</li>
            ))}
          </ul>
        </div>
      )}
      {drafted && <p className="callout info">{t(draftedLabel(drafted))}</p>}
      <label className="drop-zone">
        <input className="unseen" type="file" multiple onChange={({ target }) => openPicked(target)} />
        <b>{t(state.kind === 'opening' ? landingLabels.opening : landingLabels.choose)}</b>
        <span>{t(landingLabels.drop)}</span>
      </label>
      <p className="hint">{t(landingLabels.privacy)}</p>
      <Examples />
    </main>
  );
}

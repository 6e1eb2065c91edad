import { useEffect, useState, type ReactElement } from 'react';
import { labelLanguage, type Label } from '../../core/labels/label.js';
import { landingLabels } from '../../core/labels/landing.js';
import { fileLabels } from '../../core/labels/page.js';
import { addressOf } from './address.js';
import { Paste } from './paste.js';

export type LandingState =
  { kind: 'empty' | 'opening' | 'fetching' | 'not-kept' } | { kind: 'failed'; faults: string[] };

interface Example {
  file: string;
  previous?: string;
  response?: string;
  title: string;
  description: string;
}

const language = labelLanguage(navigator.language);
const t = (label: Label): string => label[language];

const inExamples = (file?: string): string | undefined => file && `examples/${file}`;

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
          {examples.map(({ file, previous, response, title, description }) => (
            <li key={file}>
              <a
                href={addressOf({
                  src: inExamples(file),
                  previous: inExamples(previous),
                  response: inExamples(response),
                })}
              >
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
  function openPicked(input: HTMLInputElement): void {
    openFiles([...(input.files ?? [])]);
    input.value = '';
  }

  if (state.kind === 'fetching') {
    return (
      <main className="landing" lang={language}>
        <p role="status">{t(landingLabels.opening)}</p>
      </main>
    );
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
      {state.kind === 'not-kept' && <p className="callout info">{t(landingLabels.notKept)}</p>}
      <label className="drop-zone">
        <input className="unseen" type="file" multiple onChange={({ target }) => openPicked(target)} />
        <b>{t(state.kind === 'opening' ? landingLabels.opening : landingLabels.choose)}</b>
        <span>{t(landingLabels.drop)}</span>
      </label>
      <Paste language={language} openFiles={openFiles} />
      <p className="hint">{t(landingLabels.privacy)}</p>
      <Examples />
    </main>
  );
}

import { createContext, use, type ReactNode } from 'react';

/** Gives a project's image as a data URL. `file` is the Markdown file that names it. */
export type EmbedImage = (src: string, file?: string) => string | undefined;

export const EmbedImageContext = createContext<EmbedImage | undefined>(undefined);

interface Props {
  src?: string;
  alt?: string;
  title?: string;
  /** The name of the Markdown file that holds the image. */
  file?: string;
  /** Links cannot nest, so a remote image inside a link is only its description. */
  inLink?: boolean;
}

const REMOTE = /^(?:https?:)?\/\//i;

/** An image with its description as the caption. A remote one is a link, and is never fetched. */
export function Image({ src = '', alt, title, file, inLink }: Props): ReactNode {
  const embed = use(EmbedImageContext);
  const isData = src.startsWith('data:image/');
  const caption = [alt || (isData ? '' : src), title].filter(Boolean).join(' ');
  if (REMOTE.test(src)) {
    const href = src.startsWith('//') ? `https:${src}` : src;
    return inLink ? (
      <span className="image" title={src}>
        {caption}
      </span>
    ) : (
      <a className="image" href={href} title={src} rel="noopener noreferrer" target="_blank">
        {caption}
      </a>
    );
  }
  const data = isData ? src : embed?.(src, file);
  return (
    <span className="image" title={isData ? undefined : src} data-image={data ? undefined : src}>
      {/* The caption describes it. Without `lazy`, React would repeat the data in a preload link. */}
      {data && <img src={data} alt="" loading="lazy" />}
      {caption}
    </span>
  );
}

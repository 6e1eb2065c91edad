import type { ReactNode } from 'react';

export function percentOf(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

/** Stands beside the number that it draws. */
export function Bar({ share }: { share: number }): ReactNode {
  return (
    <svg className="share-bar" aria-hidden>
      <rect width={percentOf(share)} height="100%" />
    </svg>
  );
}

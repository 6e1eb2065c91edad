/** What a served page knows of its server right now. A page without a server has none of it. */
export interface LiveState {
  /** `waiting`: the next export goes to an agent and ends its wait. `stopped`: its command was ended before that. */
  agent?: 'waiting' | 'stopped';
  /** The server does not answer. The page keeps trying to reconnect. */
  offline?: boolean;
  /** The report on disk is no longer the one that the page shows. */
  outdated?: boolean;
  /** The server did not take the latest change, so only this browser has it. */
  missingOnDisk?: boolean;
  /** The version of the sidecar that this page saved last. */
  savedVersion?: string;
  /** The version of the sidecar that the person was last asked about replacing. */
  askedVersion?: string;
}

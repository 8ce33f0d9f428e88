// A server may list itself as 0.0.0.0, which says where to listen and not where to dial.
import { isWildcard, type Member, type PeerAddress } from "@rookery/election";

export function listsWildcard(member: Member | undefined): boolean {
  return member?.addresses.some(({ host }) => isWildcard(host)) ?? false;
}

/** Drops the wildcards if there is no host to put in their place. */
export function withRealHost(addresses: readonly PeerAddress[], host: string | undefined): PeerAddress[] {
  return addresses.flatMap((address) => {
    if (!isWildcard(address.host)) return [address];
    return host === undefined ? [] : [{ ...address, host }];
  });
}

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { SeatId } from '../../../engine/people.ts';
import type { Faces, Profile } from '../../../engine/profile.ts';
import { readableShades } from '../../../profiles/colours.ts';
import { imagesIn, NO_FACES, profileOf } from '../../../profiles/profile.ts';
import { call } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { useImageAddress } from '../images/address.ts';

/** They are filed under their hash, so they are fetched again only when somebody has changed one. */
export function useFaces(): Faces {
  const { id, who, profilesHash } = useCampaign();
  const addressOf = useImageAddress();
  async function fetchFaces(): Promise<Faces> {
    const { profiles } = await call('GET /api/campaigns/:id/profiles', asked({ id, who }));
    const hashes = Object.values(profiles).flatMap(imagesIn);
    return { profiles, images: Object.fromEntries(hashes.map((hash) => [hash, addressOf(hash)])) };
  }
  const { data } = useQuery({
    queryKey: ['faces', id, who, profilesHash],
    queryFn: profilesHash ? fetchFaces : () => NO_FACES,
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: keepPreviousData,
  });
  return data ?? NO_FACES;
}

export function useProfile(seat: SeatId): Profile {
  return profileOf(useFaces(), seat);
}

/** A profile's colour as CSS, in a shade that can be read in either theme. */
export function inkOf({ colour }: Profile): string {
  return `light-dark(${readableShades(colour).join(', ')})`;
}

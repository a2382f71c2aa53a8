import { personalData } from '../withdrawal/personal-data.ts';

export const placesData = personalData('study_places', { owner: 'person', alias: 'participant' });

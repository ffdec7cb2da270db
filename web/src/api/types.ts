import type { components } from './schema';

type Schemas = components['schemas'];

export type Answer = Schemas['Consent']['answer'];
export type Asking = Schemas['Asking'];
export type Catalogue = Schemas['Catalogue'];
export type Deal = Schemas['Deal'];
export type Entry = Schemas['Entry'];
export type ExpertResult = Schemas['ExpertResult'];
export type Frame = Schemas['Frame'];
export type GameInfo = Schemas['GameInfo'];
export type GameReview = Schemas['GameReview'];
export type Hint = Schemas['Hint'];
export type Key = Schemas['Key'];
export type Line = Schemas['Line'];
export type Link = Schemas['Link'];
export type Message = Schemas['Message'];
export type Moment = Schemas['Moment'];
export type NewTable = Partial<Schemas['NewTable']>;
export type Offer = Schemas['Offer'];
export type PastEntry = Schemas['PastEntry'];
export type PlannedMove = Schemas['PlannedMove'];
export type ReviewedDecision = Schemas['ReviewedDecision'];
export type RiskMap = Schemas['RiskMap'];
export type Shortcut = Schemas['Shortcut'];
export type Summary = Schemas['Summary'];
export type TableView = Schemas['TableView'];
export type You = Schemas['You'];

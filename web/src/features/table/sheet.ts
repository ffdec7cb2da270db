/** What a phone may open over its board. */
export type SheetName = 'menu' | 'hands' | 'gauges' | 'log' | 'coach';

import type { Table } from 'dexie';
import type { Matter } from '../../core/matters/matter';

export type MatterTables = { matters: Table<Matter, string> };

export const MATTER_STORES: Record<keyof MatterTables, string> = { matters: 'az' };

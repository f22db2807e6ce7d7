export type TemplateTables = object;

export const TEMPLATE_STORES: Record<keyof TemplateTables, string> = {};

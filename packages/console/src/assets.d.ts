/** The text of each file of the built page, by name. build.mjs writes the module. */
export declare const assets: Readonly<Record<string, string>>;

/** How the last text was read. */

export const ReadingPanel = () => null;

/** Opens the panel. It stands beside the list's name, above the words. */
export const ReadingButton = () => null;

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const formatTimestamp = (seconds: number) => TIME_FORMAT.format(1000 * seconds);

declare const preact: typeof import("preact");
declare const preactHooks: typeof import("preact/hooks");
declare const htm: { bind(h: unknown): (strings: TemplateStringsArray, ...values: any[]) => any };
declare const io: typeof import("socket.io-client").io;

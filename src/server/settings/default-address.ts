// Apart from the other settings, so that the image's health check has them without loading the server.
export const DEFAULT_PORT = 2567;
export const DEFAULT_HOST = "127.0.0.1";

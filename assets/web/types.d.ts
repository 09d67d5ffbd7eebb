declare module "*.html" {
  const text: string;
  export default text;
}

/** The packed program's file name. */
declare const PROGRAM: string;
/** Changes whenever the page or the program does. */
declare const VERSION: string;

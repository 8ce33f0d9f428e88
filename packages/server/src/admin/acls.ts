export { withoutHash } from "@rookery/tree";

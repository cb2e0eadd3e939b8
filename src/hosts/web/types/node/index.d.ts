// This stands in for Node's types, which a library asks for. With the real ones, code that only Node can run would
// pass the page's type check.

package class

// The tests put damaged and old work where a session looks for it.
const StoreFolder = storeFolder

var StoreName = (*Session).storeName

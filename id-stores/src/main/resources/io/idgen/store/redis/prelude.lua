-- The start of every script.

-- Deletes nothing. A read-only replica refuses it, and once a script has run a write command,
-- Redis lets it finish even at maxmemory.
redis.call('HDEL', KEYS[1], 'nothing')

-- What inspect.lua finds out, where the server allows it.
-- clock: {seconds, microseconds}. now: the same in epoch milliseconds, as a string.
-- replid: changes with every restart, promotion and failback. It is set only if the server can vouch
-- for its memory, and then the other two are set as well.
local clock, now, replid = false, false, false


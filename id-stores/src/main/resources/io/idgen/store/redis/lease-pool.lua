-- A pool may have a hash in two databases. It is read as one: the later since, and for each slot the
-- record that reaches further.

local function later(a, b)
  return a and tonumber(a) >= tonumber(b) and a or b
end

local function further(a, b)
  if not a or not b then
    return a or b
  end
  local pattern = '^[^|]*|[^|]*|[^|]*|([^|]*)'
  return tonumber(string.match(a, pattern)) >= tonumber(string.match(b, pattern)) and a or b
end

-- Returns the pool's since, or false if the memory of one of its hashes is broken. Given a time and a
-- cursor, it starts a new memory in each such hash instead.
local function poolSince(newSince, newCursor)
  local since, broken = false, false
  inEachDatabase(function()
    local memory = redis.call('HMGET', KEYS[1], 'since', 'replid')
    if memory[1] and (not replid or replid == memory[2]) then
      since = later(since, memory[1])
    elseif newSince then
      redis.call('HSET', KEYS[1], 'since', newSince, 'replid', replid or 'unknown', 'cursor', newCursor)
      since = later(since, newSince)
    else
      broken = true
    end
  end)
  return not broken and since
end


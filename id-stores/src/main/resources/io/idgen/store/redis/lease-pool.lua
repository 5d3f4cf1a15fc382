-- A pool may have a hash in two databases. It is read as one: the later since, and for each slot the
-- record that reaches further.

-- Returns the since of the current database's hash, or false if its memory is broken.
local function rememberedSince()
  local memory = redis.call('HMGET', KEYS[1], 'since', 'replid')
  return (not replid or replid == memory[2]) and memory[1]
end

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


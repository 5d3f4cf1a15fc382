-- Lua's numbers are doubles, so counters stay strings. This gives a - b: exactly up to 2^53, and with
-- the right sign beyond.
local function minus(a, b)
  if a == b then
    return 0
  elseif #a < 16 and #b < 16 then
    return a - b
  end
  local high = (tonumber(string.sub(a, 1, -10)) or 0) - (tonumber(string.sub(b, 1, -10)) or 0)
  return high * 1e9 + (tonumber(string.sub(a, -9)) - tonumber(string.sub(b, -9)))
end

-- Returns the value, raised to the floor if it is below.
local function raise(value, floor)
  if minus(floor, value) > 0 then
    redis.call('HSET', KEYS[1], 'value', floor)
    return floor
  end
  return value
end

-- Returns the larger of two fields. One that is missing counts as 0.
local function larger(a, b)
  a, b = a or '0', b or '0'
  return minus(a, b) >= 0 and a or b
end


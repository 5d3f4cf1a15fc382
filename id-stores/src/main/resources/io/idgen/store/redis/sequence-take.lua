-- ARGV[2..8]: floor, width, limit, low water, client, length of a turn to fetch (0: wants none), and the
-- client's durable store.
-- Answers: generation, inherited, whether taken, the number below those taken, end, mark, and whether
-- to fetch.
if not replid then
  return 'unvouched'
end

local state = redis.call('HMGET', KEYS[1], 'generation', 'replid', 'value', 'end', 'mark', 'inherited', 'stores')
local generation, value, last, inherited = state[1], state[3], state[4] or '0', state[6] or '0'
local stores = state[7]
if not generation or replid ~= state[2] then
  generation = redis.sha1hex(table.concat({ replid, clock[1], clock[2], ARGV[6] }, ':'))
  inherited = value or '0'
  value = last
  stores = generation .. ' '
  redis.call('HSET', KEYS[1], 'generation', generation, 'replid', replid, 'inherited', inherited,
    'value', value, 'end', last, 'fetch-until', 0, 'stores', stores)
elseif not stores or string.sub(stores, 1, #generation) ~= generation then
  -- An earlier version began this generation, and listed no store. Counting goes on in its range.
  stores = generation .. ' ' .. ARGV[8] .. ' '
  redis.call('HSET', KEYS[1], 'stores', stores)
end

value = raise(value, ARGV[2])
local left, width = minus(last, value), tonumber(ARGV[3])
local fits = left > 0 and left >= width and lists(stores, ARGV[8])
local taken = fits and (ARGV[4] == last or minus(ARGV[4], value) >= width)
if taken then
  redis.call('HINCRBY', KEYS[1], 'value', ARGV[3])
end

local fetch = false
if ARGV[7] ~= '0' and (not fits or left - width < tonumber(ARGV[5])) then
  local turn, length = redis.call('HMGET', KEYS[1], 'fetcher', 'fetch-until'), tonumber(ARGV[7])
  local remaining = tonumber(turn[2]) - now
  -- More than its length remains of a turn only if the clock was set back.
  if remaining <= 0 or remaining > length then
    redis.call('HSET', KEYS[1], 'fetcher', ARGV[6], 'fetch-until', string.format('%.0f', now + length))
    fetch = true
  else
    fetch = turn[1] == ARGV[6]
  end
end
local mark = state[5] and larger(state[5], last) or last
return generation .. ' ' .. inherited .. (taken and ' true ' or ' false ') .. value .. ' ' .. last .. ' ' .. mark
  .. (fetch and ' true' or ' false')

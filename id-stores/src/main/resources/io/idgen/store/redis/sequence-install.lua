-- ARGV[2]: the generation that the client read before it fetched. ARGV[3], ARGV[4]: the range's ends.
local state = redis.call('HMGET', KEYS[1], 'generation', 'replid', 'value', 'end')
if state[1] ~= ARGV[2] or (replid and replid ~= state[2]) or minus(ARGV[3], state[4]) < 0 then
  return 'refused'
end
-- The numbers between two ranges may be another master's: jump over them.
if ARGV[3] ~= state[4] then
  raise(state[3], ARGV[3])
end
redis.call('HSET', KEYS[1], 'end', ARGV[4], 'fetch-until', 0)
return 'installed'

-- ARGV[2]: the generation that the client read before it fetched. ARGV[3], ARGV[4]: the range's ends.
-- ARGV[5]: the durable store that granted it.
local state = redis.call('HMGET', KEYS[1], 'generation', 'replid', 'value', 'end', 'stores')
if state[1] ~= ARGV[2] or replid ~= state[2] or minus(ARGV[3], state[4]) < 0
    or not claim(ARGV[3], ARGV[4]) then
  return 'refused'
end
local listed = lists(state[5], ARGV[5])
-- The numbers between two ranges may be another master's, and those before a store's first range may
-- be that store's own from an earlier generation: jump over them.
if ARGV[3] ~= state[4] or not listed then
  raise(state[3], ARGV[3])
end
redis.call('HSET', KEYS[1], 'end', ARGV[4], 'fetch-until', 0,
  'stores', listed and state[5] or state[5] .. ARGV[5] .. ' ')
return 'installed'

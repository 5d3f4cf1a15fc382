-- ARGV[2]: the since that the caller read. Then, in threes: slot, expected record or 'none', new record.
-- Answers in lines: 'written', then each slot that was.
local lines = { 'written' }
local memory = redis.call('HMGET', KEYS[1], 'since', 'replid')
if memory[1] == ARGV[2] and (not replid or replid == memory[2]) then
  for i = 3, #ARGV, 3 do
    if (redis.call('HGET', KEYS[1], ARGV[i]) or 'none') == ARGV[i + 1] then
      redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 2])
      lines[#lines + 1] = ARGV[i]
    end
  end
end
return table.concat(lines, '\n')

-- Claims a range unless a part of it is taken. Returns whether it did, and the mark before.
-- It never raises 'end': a client that counts in this hash would run into the claimed numbers.
local function claim(after, last)
  local state = redis.call('HMGET', KEYS[1], 'mark', 'end', 'unclaimed')
  local mark = larger(state[1], state[2])
  if after == last and minus(last, mark) <= 0 then
    return true, mark
  end

  -- 'unclaimed' lists the latest ranges that claims have passed over, each as after-last.
  local granted, unclaimed = minus(after, mark) >= 0, {}
  local function keep(low, high)
    if minus(high, low) > 0 then
      unclaimed[#unclaimed + 1] = low .. '-' .. high
    end
  end
  for low, high in string.gmatch(state[3] or '', '(%d+)%-(%d+)') do
    if minus(after, low) >= 0 and minus(high, last) >= 0 then
      granted = true
      keep(low, after)
      keep(last, high)
    else
      keep(low, high)
    end
  end
  if granted then
    keep(mark, after)
    redis.call('HSET', KEYS[1], 'mark', larger(mark, last),
      'unclaimed', table.concat(unclaimed, ' ', math.max(1, #unclaimed - 63)))
  end
  return granted, mark
end


package io.idgen.autoconfigure;

import io.idgen.IdGenerator;
import io.idgen.Idgen;
import io.idgen.SerialGenerator;
import io.idgen.counter.CounterSettings;
import io.idgen.counter.SerialSettings;
import org.springframework.beans.BeanUtils;
import org.springframework.beans.factory.BeanFactory;

/** Makes running segments, sequences and serials from their properties. */
record CounterFactory(BeanFactory beans, String name, GeneratorProperties generator) {

  IdGenerator segment() {
    return idgen().newSegment(name, filled(new CounterSettings()));
  }

  IdGenerator sequence() {
    return idgen().newSequence(name, filled(new CounterSettings()));
  }

  SerialGenerator serial() {
    return idgen().newSerial(name, filled(new SerialSettings()));
  }

  private <S> S filled(S settings) {
    BeanUtils.copyProperties(generator, settings);
    return settings;
  }

  private Idgen idgen() {
    return beans.getBean("idgenCounters", Idgen.class);
  }
}
